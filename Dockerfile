# docker build --build-arg APP=sokin-mcp -t sokin-mcp .
FROM node:24-slim AS build
ARG APP=sokin-mcp
WORKDIR /src
COPY . .
RUN npx --yes pnpm@10.34.11 run setup
RUN npx --yes pnpm@10.34.11 --filter "$APP" run build

# A server is bundled with all that it needs, so the image has no node_modules.
FROM node:24-slim
ARG APP=sokin-mcp
WORKDIR /app
COPY --from=build /src/apps/$APP/package.json package.json
COPY --from=build /src/apps/$APP/dist dist
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8400
USER node
EXPOSE 8400
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli.js"]
CMD ["serve"]
