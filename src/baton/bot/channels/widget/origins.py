"""Which sites may use the widget."""

from fastapi import HTTPException, Request
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from baton.bot.app import App
from baton.bot.web.access import Running


class WidgetCors(CORSMiddleware):
    """Opens the widget's routes, and no others, to the origins that the workspace lists at this moment."""

    def __init__(self, app: ASGIApp, baton: App) -> None:
        super().__init__(
            app, allow_methods=("GET", "POST"), allow_headers=("Authorization", "Last-Event-ID"), max_age=7200
        )
        self._baton = baton

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        await (super().__call__ if path.startswith("/widget/") else self.app)(scope, receive, send)

    def is_allowed_origin(self, origin: str) -> bool:
        return self._baton.shop.config.widget.allows(origin)


async def require_origin(request: Request, app: Running) -> None:
    """A browser leaves `Origin` out only when the page is Baton's own."""
    config, origin = app.shop.config.widget, request.headers.get("origin")
    own = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not (config.origins if own else config.allows(origin or "")):
        cause = f"The widget is off for this site. Add {origin or 'its origin'} to `widget.origins` in baton.yaml."
        # Readable from any page, or its author would see only a CORS error.
        raise HTTPException(403, cause, {"Access-Control-Allow-Origin": "*"})
