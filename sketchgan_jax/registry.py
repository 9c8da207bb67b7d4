"""Classes by the names that configs and stored models call them."""

import pkgutil
from collections.abc import Callable, Mapping

from sketchgan_jax.config import match_name
from sketchgan_jax.errors import UserError


class Registry[T]:
    """Our classes are imported when first asked for; a user's own are added by `register`.

    A stored name can only choose among these, so loading a model never runs stored code.
    """

    def __init__(self, noun: str, ours: Mapping[str, str]) -> None:
        self._noun, self._ours = noun, ours
        self._added: dict[str, type] = {}

    def is_built_in(self, name: str) -> bool:
        """Whether this is the exact name of one of our classes."""
        return name in self._ours

    def register[Class: type](self, name: str) -> Callable[[Class], Class]:
        """A class decorator that makes `name` mean that class."""
        if self.is_built_in(name):
            raise UserError(f"The {self._noun} {name!r} is built in; register another name.")

        def add(added: Class) -> Class:
            self._added[name] = added
            return added

        return add

    def __getitem__(self, name: str) -> type[T]:
        try:
            name = match_name(name, [*self._ours, *self._added], self._noun)
        except UserError as error:
            raise UserError(
                f"{error} For one of your own, first import the file that registers it "
                "(with the command: --import FILE)."
            ) from None
        return self._added.get(name) or pkgutil.resolve_name(self._ours[name])
