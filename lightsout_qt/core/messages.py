"""Text for people, kept as a template and its values so that the window can translate it."""


class Message:
    """A sentence with `{named}` gaps. The template is a literal, to be found for translation."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class Counted(Message):
    """A sentence whose form depends on `count`, which takes the place of `%n`."""

    def __init__(self, singular: str, plural: str, count: int, /, **values: object) -> None:
        super().__init__(plural, **values)
        self.singular = singular
        self.count = count

    def __str__(self) -> str:
        form = self.singular if self.count == 1 else self.template
        return form.replace("%n", str(self.count)).format(**self.values)


class InputError(ValueError):
    """Input that cannot be used. The text names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(str(self.message))
