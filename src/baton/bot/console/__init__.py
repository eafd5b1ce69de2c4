"""The staff's pages, under /console: rendered on the server, and kept current with htmx.

A module makes its router with `pages.console_router`, names a role from `access` on every route, and is listed in
`registry`.
"""
