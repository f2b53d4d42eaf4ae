"""Words."""

TABLE: dict[str, str] = {}
