"""`AuthInfo`: how to log in to a machine over SSH."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, SecretStr


class AuthInfo(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    hostname: str = Field(min_length=1)
    port: int | None = Field(None, ge=1, le=65535)
    username: str | None = None
    password: SecretStr | None = None
    key_filename: Path | None = None
    passphrase: SecretStr | None = None  # of that key
    known_hosts: Path | None = None  # in place of ~/.ssh/known_hosts
    check_host_key: bool = True
    timeout: PositiveFloat = 30  # to connect and log in
