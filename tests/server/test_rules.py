def test_the_book_and_its_answers_follow_the_table(client):
    seats = [{"name": "Uno"}, {"name": "Dos"}]
    table = client.post("/api/tables", json={"seats": seats, "wrap_steps": 1}).json()["id"]
    usual, own = (client.get("/ui/rules/en", params=query).json() for query in ({}, {"table": table}))
    assert usual["table"] is None
    assert own["table"] == {
        "id": table,
        "players": ["Uno", "Dos"],
        "pack": "First edition",
        "earlier_rules": True,
        "wrap_gold": 2,
        "even_start": False,
    }
    assert own["chapters"][0]["id"] == "earlier-rules" != usual["chapters"][0]["id"]

    best = client.get("/ui/rules/en/search", params={"q": "six to one", "table": table}).json()[0]
    assert best["id"] == "six-to-one"
    assert best in own["answers"] and best not in usual["answers"]
