// The game's sounds, by Web Audio. A page may make none until a key or a finger has touched it.

let speaker = null;
let playing = 0;

export function sound(samples, sampleRate, channels) {
  speaker ??= new AudioContext(); // it takes a quarter of a second, so not at the first move
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples, (it) => it / 32768), 0);
  return (volume) => {
    speaker.resume();
    if (playing >= channels) return;
    const source = new AudioBufferSourceNode(speaker, { buffer });
    source.connect(new GainNode(speaker, { gain: volume })).connect(speaker.destination);
    source.onended = () => playing--;
    source.start();
    playing++;
  };
}
