# One server and a durable Redis. Put APP and the server's settings in .env: see docs/operating.md.
services:
  server:
    build:
      context: .
      args:
        APP: ${APP:-sokin-mcp}
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "8400"
      REDIS_URL: redis://redis:6379
    # Loopback only: the server speaks plain HTTP, so a proxy that ends TLS belongs in front of it.
    ports:
      - 127.0.0.1:${HOST_PORT:-8400}:8400
    depends_on:
      redis:
        condition: service_healthy
    # Docker's 10 seconds would cut off a payment in flight.
    stop_grace_period: 2m
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]

  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes", --appendfsync, always, --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      retries: 60
    restart: unless-stopped

volumes:
  redis:
