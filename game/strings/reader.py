"""What the readers of maze files say."""

EN = {
    "place.file": "{file}: {cause}",
    "place.line": "line {line}: {cause}",
    "read.bad_order": "an order names up, down, left and right once each, not “{text}”",
    "read.too_many_positions": "too large: {count:,} positions, and the limit is {limit:,}",
}

ZH = {
    "place.file": "{file}：{cause}",
    "place.line": "第 {line} 行：{cause}",
    "read.bad_order": "方向顺序须包含 up、down、left、right 各一次，而不是“{text}”",
    "read.too_many_positions": "迷宫太大：共 {count:,} 个位置，上限为 {limit:,}",
}
