"""The ASGI application."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from tiletum.server.error_answers import handle_problems
from tiletum.server.guard import Guard
from tiletum.server.routes import api, box, coach, group, home, messages, pad, player, rules, scene, socket
from tiletum.server.routes.pages import add_pages
from tiletum.server.services import Services
from tiletum.server.settings import Settings

PRIVATE_ROUTES = (scene, home, player, group, messages, rules, coach, box, pad)


def create_app(settings: Settings) -> FastAPI:
    services = Services(settings)
    app = FastAPI(
        title="Tiletum",
        version=version("tiletum"),
        docs_url=None,  # FastAPI's own pages load their scripts from another host
        redoc_url=None,
        lifespan=lambda _: services.running(),
    )
    app.state.services = services
    app.include_router(api.router)
    app.include_router(socket.router)
    for routes in PRIVATE_ROUTES:
        app.include_router(routes.router, prefix="/ui", include_in_schema=False)
    add_pages(app)
    handle_problems(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, settings=settings)
    return app
