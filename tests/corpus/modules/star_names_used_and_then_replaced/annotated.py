__all__: list[str] = ["shown"]
shown = hidden = "annotated"
