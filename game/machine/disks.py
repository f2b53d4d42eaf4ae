"""What not every disk can do."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def where_supported() -> Iterator[None]:
    """Ignore the error of a disk that can neither lock nor flush, as on some network drives."""
    try:
        yield
    except OSError as error:
        if error.errno not in (
            errno.ENOLCK,
            errno.EOPNOTSUPP,
            errno.ENOTSUP,
            errno.ENOSYS,
            errno.EINVAL,
        ):
            raise
