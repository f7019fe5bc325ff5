"""Alembic's entry point. It runs inside the transaction that `open_database` has begun."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
