"""What every stored or exported JSON format has in common."""

from typing import ClassVar

from pydantic import BaseModel, ConfigDict

LARGE_DOCUMENT_BYTES = 32 * 2**20


class Document(BaseModel):
    """Its field `format` defaults to the newest version. The models inside it are ones too."""

    model_config = ConfigDict(allow_inf_nan=False)
    most_bytes: ClassVar[int] = 2 * 2**20
    """Where this is larger, mark each list `fail_fast`: every bad item costs memory to report."""
