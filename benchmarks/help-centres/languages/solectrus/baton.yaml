name: SOLECTRUS
languages: [de]
