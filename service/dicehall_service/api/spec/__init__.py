"""The OpenAPI document. `python -m dicehall_service.api.spec` prints it."""
