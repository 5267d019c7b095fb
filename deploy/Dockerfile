# From the repository's root: docker build -f deploy/Dockerfile -t hangman .
FROM node:24-slim AS build
WORKDIR /src
COPY . .
RUN package=$(npm pack --silent) && npm install --global --prefix /opt/hangman --no-audit --no-fund "./$package"

FROM node:24-slim
COPY --from=build /opt/hangman /opt/hangman
RUN install -d -o node -g node -m 700 /data /data/backups
ENV PATH=/opt/hangman/bin:$PATH DATABASE_URL=/data/hangman.db PORT=3000
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
# The root redirects to any --base-path, under which healthz is.
HEALTHCHECK --timeout=10s --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT).then((home) => fetch(home.url + 'healthz')).then((health) => process.exit(health.ok ? 0 : 1))"]
ENTRYPOINT ["hangman"]
CMD ["serve"]
