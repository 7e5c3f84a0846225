"""The config's JSON Schema, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from bookgen.config.load import settings_of
from bookgen.model.products import PRODUCTS


class _WithoutDefaults(GenerateJsonSchema):
    """Defaults are held parsed (a page in points), and an editor would offer them in that form."""

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def config_schema() -> dict[str, Any]:
    groups = [settings_of(product) for product in PRODUCTS]
    references, schema = models_json_schema(
        [(group, "validation") for group in groups], title="bookgen config", schema_generator=_WithoutDefaults
    )
    for group in groups[1:]:
        schema["$defs"][group.__name__].setdefault("required", []).append("product")
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "anyOf": list(references.values())}
