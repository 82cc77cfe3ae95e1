"""A component's private attributes behave as those of any pydantic model."""

import pytest
from pydantic import BaseModel, PrivateAttr

from oxygraph import Oxy

on_both_bases = pytest.mark.parametrize("base", [BaseModel, Oxy])


@on_both_bases
def test_a_subclass_may_replace_one_with_a_property(base):
    class Stored(base):
        _limit: int = PrivateAttr(default=1)

    class Computed(Stored):
        @property
        def _limit(self):
            return 2

    class Inheriting(Computed):
        pass

    assert [kind(name="a")._limit for kind in (Stored, Computed, Inheriting)] == [1, 2, 2]


@on_both_bases
def test_a_default_that_is_a_descriptor_is_bound(base):
    class Plain(base):
        _owner: object = PrivateAttr(default=None)

    class Bound(Plain):
        _owner: object = PrivateAttr(default=lambda self: self)

    model = Bound(name="a")
    assert model._owner() is model


@on_both_bases
def test_a_mixin_still_hears_of_its_subclasses(base):
    heard = []

    class Named(base):
        pass

    class Listed(BaseModel):
        @classmethod
        def __pydantic_init_subclass__(cls, **options):
            heard.append(cls)

    class Both(Named, Listed):
        pass

    assert heard == [Both]
