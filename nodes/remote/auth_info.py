"""`AuthInfo`: how to log in to a machine over SSH."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat, SecretStr

from oxygraph.support.documented import Documented


class AuthInfo(Documented, BaseModel):
    """How to log in over SSH. What is left out comes from `~/.ssh/config` and your default keys."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    hostname: str = Field(min_length=1)
    """The machine to connect to."""
    port: int | None = Field(default=None, ge=1, le=65535)
    """Its SSH port."""
    username: str | None = None
    """The account to log in as."""
    password: SecretStr | None = None
    """The account's password. It is never logged, stored or shown in a repr."""
    key_filename: Path | None = None
    """The file of a private key to log in with."""
    passphrase: SecretStr | None = None
    """The passphrase of that key. It is never logged, stored or shown in a repr."""
    known_hosts: Path | None = None
    """A file to use in place of `~/.ssh/known_hosts`."""
    check_host_key: bool = True
    """Whether to refuse an unknown host key.

    False trusts any host, even one that poses as yours.
    """
    timeout: PositiveFloat = 30
    """How many seconds connecting and logging in may take."""
