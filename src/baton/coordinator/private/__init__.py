"""Keeps personal details from analysts, articles and LLMs."""
