# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env
# docker compose up --build --detach
# docker compose logs app   # has the link that creates the first admin
services:
  app:
    build: .
    restart: unless-stopped
    init: true
    read_only: true
    # Requests get 10 seconds to finish, and tasks 5 more.
    stop_grace_period: 30s
    # Only this machine can reach it. Put a proxy that ends TLS in front.
    ports:
      - '127.0.0.1:3000:3000'
    # For SMTP_URL, MAIL_FROM, METRICS_TOKEN, and the variables of webhooks and sources.
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://app@db/app
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env or in the environment}
    volumes:
      - backups:/app/backups
    depends_on:
      db:
        condition: service_healthy

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: app
      POSTGRES_DB: app
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env or in the environment}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on the socket alone.
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'app']
      interval: 5s
      retries: 12

volumes:
  backups:
  database:
