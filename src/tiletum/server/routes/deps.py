"""What a route can ask FastAPI for. The cheap ones are `async`, which spares them a trip to a thread."""

from typing import Annotated

from fastapi import Depends, Header
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from tiletum.server.language import language_of
from tiletum.server.services import Services
from tiletum.server.settings import Settings
from tiletum.tables.service import Tables
from tiletum.tables.table import Table
from tiletum.tables.tokens import KEY

_bearer = HTTPBearer(auto_error=False, description="A token holds one or more seats of one table.")


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _settings(connection: HTTPConnection) -> Settings:
    return services_of(connection).settings


async def _tables(connection: HTTPConnection) -> Tables:
    return services_of(connection).tables


async def _services(connection: HTTPConnection) -> Services:
    return services_of(connection)


async def _language(connection: HTTPConnection) -> str:
    return language_of(connection)


async def _token(given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]) -> str | None:
    return given.credentials if given else None


async def _count_creation(connection: HTTPConnection) -> None:
    services_of(connection).rates.count_table(address_of(connection))


async def _count_message(connection: HTTPConnection) -> None:
    services_of(connection).rates.count_message(address_of(connection))


async def _owner_key(
    x_owner_key: Annotated[str | None, Header(pattern=KEY, include_in_schema=False)] = None,
) -> str | None:
    return x_owner_key


def _table(id: str, connection: HTTPConnection) -> Table:
    return services_of(connection).tables.get(id)


SettingsDep = Annotated[Settings, Depends(_settings)]
TablesDep = Annotated[Tables, Depends(_tables)]
TableDep = Annotated[Table, Depends(_table)]
ServicesDep = Annotated[Services, Depends(_services)]
LangDep = Annotated[str, Depends(_language)]
TokenDep = Annotated[str | None, Depends(_token)]
OwnerKeyDep = Annotated[str | None, Depends(_owner_key)]
CreationLimit = Depends(_count_creation)
MessageLimit = Depends(_count_message)
