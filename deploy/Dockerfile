# From the repository's root: docker build -f deploy/Dockerfile -t damka .

FROM rust:1-slim-trixie AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo install --locked --path . --root /out

# The system's root certificates are for reaching the authority that HTTPS_ADDR uses.
FROM debian:trixie-slim
RUN apt-get update && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data damka \
    && install -d -o damka -g damka /data
COPY --from=build /out/bin/damka /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT assets/FONT-LICENSE /usr/share/doc/damka/
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV HTTP_ADDR=0.0.0.0:8080 ENDGAME_DIR=/data/endgames
EXPOSE 8080
ENTRYPOINT ["damka"]
