"""The figures for scripts, and metrics for Prometheus."""

import hmac

from fastapi import APIRouter, Depends, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from baton.bot.web.access import Bearer, Running, require_api_key, unauthorized
from baton.bot.web.figures import Selected, figures_as_json
from baton.features.analytics.metrics import read_metrics

router = APIRouter()


@router.get("/api/v1/analytics", dependencies=[Depends(require_api_key)])
async def analytics(app: Running, selection: Selected) -> Response:
    """The figures of /console/analytics, each with its definition, breakdown and trend."""
    return JSONResponse(await figures_as_json(app, selection))


@router.get("/metrics", include_in_schema=False)
async def metrics(app: Running, bearer: Bearer) -> Response:
    # Not the API key, which can speak as any customer.
    if not (token := app.settings.metrics_token):
        raise unauthorized("Metrics are closed because BATON_METRICS_TOKEN is not set on the server.")
    if not bearer or not hmac.compare_digest(bearer.credentials.encode(), token.encode()):
        raise unauthorized("Send the metrics token as `Authorization: Bearer <token>`.")
    # It writes nothing, so that it still answers when the disk is full.
    text = await app.database.read(read_metrics, len(app.shop.problems), app.clock())
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)
