FROM python:3.11-slim-bookworm

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONUNBUFFERED=1
RUN --mount=type=bind,target=/source pip install --constraint /source/constraints.txt /source

# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --uid 10001 --create-home baton && install -d -o baton -g baton -m 0700 /data /cache
ENV BATON_DATA_DIR=/data BATON_CACHE_DIR=/cache/baton HF_HOME=/cache/huggingface
USER 10001
VOLUME ["/data", "/cache"]

EXPOSE 8000
CMD ["baton", "serve", "/shop", "--host", "0.0.0.0", "--port", "8000"]
