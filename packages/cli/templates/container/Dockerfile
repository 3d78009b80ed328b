# The full image has git, for a dependency that is named by a git address.
FROM node:22-bookworm AS build
WORKDIR /app
# All of the project, since package.json may name Dashloom's tarball and local plugins. They must be inside this folder.
COPY . .
RUN --mount=type=cache,target=/root/.npm npm ci --omit=dev
RUN ["node_modules/.bin/dashloom", "build", "--config", "config/server.json", "--with-server", "--out", "dist"]

FROM node:22-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production PORT=3000 DASHLOOM_BUILT=/app/dist PATH=/app/node_modules/.bin:$PATH
# These stay root's, so the server cannot change its own code. The plugins are inside the build.
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json package.json
COPY --from=build /app/dist dist
RUN install -d -o node -g node -m 700 data backups
USER node
# "data" holds the SQLite file, and stays empty when DATABASE_URL is set.
VOLUME ["/app/data", "/app/backups"]
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
# With no shell and no npm in between, SIGTERM reaches the server, which finishes its work.
CMD ["dashloom", "serve", "--host", "0.0.0.0"]
