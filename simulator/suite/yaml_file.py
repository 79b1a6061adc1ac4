"""A YAML file, checked against a model so that all its mistakes are found at once."""

from itertools import islice
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from simulator.suite.mistakes import Location, Problem, explain_each
from simulator.suite.yaml_tree import MOST_MISTAKES, YamlTree

_Model = TypeVar("_Model", bound=BaseModel)


class YamlFile(YamlTree):
    def validate(self, model: type[_Model]) -> _Model:
        """Raises all the file's mistakes at once."""
        self.find_faults(model)
        self.mistakes.raise_any()
        return model.model_validate(self.data)

    def note(self, location: Location, cause: str, fix: str) -> None:
        self._note(self.error(location, cause, fix))

    def find_faults(self, model: type[BaseModel]) -> list[Location]:
        """Note what does not fit the model, and say where the values that cannot be used are.

        A mistyped key is read on as the one it resembles, so that it neither hides nor causes a mistake.
        """
        while True:
            try:
                model.model_validate(self.data)
            except ValidationError as error:
                problems = list(islice(explain_each(error, model), MOST_MISTAKES + 1))
            else:
                return []
            strays = [problem for problem in problems if problem.stray]
            for problem in strays or problems:
                self.note(problem.location, problem.cause, problem.fix)
            if not strays:
                return [problem.location for problem in problems]
            for problem in strays:
                self._set_aside(problem)

    def _set_aside(self, stray: Problem) -> None:
        *parents, key = stray.location
        mapping = self.data
        for part in parents:
            mapping = mapping[part]
        # An alias shows one mapping in several places, so the key may be gone already.
        value = mapping.pop(key, None)
        if value is not None and stray.meant and stray.meant not in mapping:
            mapping[stray.meant] = value
            size = len(stray.location)
            moved = {at: line for at, line in self._lines.items() if at[:size] == stray.location}
            self._lines |= {(*parents, stray.meant, *at[size:]): line for at, line in moved.items()}

    def salvage(self, model: type[_Model], **required: str) -> tuple[_Model, set[str]]:
        """The model without its faulty keys, for further checks, and those keys. `required` stands in."""
        faults = self.find_faults(model)
        if () in faults:
            raise self.mistakes.as_error()
        faulty = {str(location[0]) for location in faults}
        sound = {key: value for key, value in self.data.items() if key not in faulty}
        return model.model_validate(required | sound), faulty
