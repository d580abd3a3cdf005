"""Text for people, kept as a template and its values so that the window can translate it."""


class Message:
    """A sentence with `{named}` gaps. The template is a literal, to be found for translation."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values)


class InputError(ValueError):
    """Input that cannot be used. The text names the cause."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(str(self.message))
