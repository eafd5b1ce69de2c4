name: LUPO
languages: [de]
