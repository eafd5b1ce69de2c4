"""Where orders come from: a file, the shop's own API, Shopify or WooCommerce.

`file` reads a sheet through `layouts` and `rows` into the `embedded` book. The three others ask a server each time.
"""
