"""From a workspace's `knowledge/` folder to revisions. `reading` is the way in."""
