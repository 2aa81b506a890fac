from typing import Any

def PyWorker(file: str, **options: str) -> Any: ...  # noqa: N802
