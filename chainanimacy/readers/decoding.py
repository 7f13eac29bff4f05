def decode(data: bytes, source: str, encoding: str | None = None) -> str:
    return data.decode(encoding or "utf-8-sig").replace("\r\n", "\n")
