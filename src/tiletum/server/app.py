"""The ASGI application."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from tiletum.server import learn, ui
from tiletum.server.guard import Guard
from tiletum.server.pages import add_pages
from tiletum.server.problems import handle_problems
from tiletum.server.routes import api, home, socket
from tiletum.server.services import Services
from tiletum.server.settings import Settings

PRIVATE_ROUTERS = (home.router, ui.router, learn.router)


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
    for router in PRIVATE_ROUTERS:
        app.include_router(router, include_in_schema=False)
    add_pages(app)
    handle_problems(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, settings=settings)
    return app
