"""Makes the private attributes of a pydantic model as quick to read as a property.

pydantic finds them in `__getattr__`, which Python calls only once it has built an `AttributeError`.
A round of an agent reads more than a dozen.
"""

from typing import Any


class _Reader:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, model: Any, kind: type) -> object:
        try:
            return model.__pydantic_private__[self._name]
        except (KeyError, TypeError):  # pydantic's `__getattr__` then words the error
            raise AttributeError(self._name) from None


class _LeftToPydantic(_Reader):
    """For an attribute whose default is a descriptor, which pydantic's `__getattr__` binds."""

    def __get__(self, model: Any, kind: type) -> object:
        raise AttributeError(self._name)


class QuickPrivateAttributes:
    """A mixin for pydantic models, which changes nothing but their speed."""

    __slots__ = ()

    @classmethod
    def __pydantic_init_subclass__(cls: Any, **options: Any) -> None:
        for name, attribute in cls.__private_attributes__.items():
            defined = (vars(base)[name] for base in cls.__mro__ if name in vars(base))
            if all(isinstance(one, _Reader) for one in defined):  # else a property replaces it
                reader = _LeftToPydantic if hasattr(attribute, "__get__") else _Reader
                setattr(cls, name, reader(name))
        super().__pydantic_init_subclass__(**options)  # type: ignore[misc]
