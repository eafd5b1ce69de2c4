"""Everything over HTTP. `server.make_site` assembles the routers."""
