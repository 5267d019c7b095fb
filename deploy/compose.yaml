# Hangman behind Caddy, which gets and renews the certificate. Settings go in a .env file beside this one.
services:
  hangman:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    # No port is published, so only Caddy can reach it, and its X-Forwarded-For can be believed.
    command: ["serve", "--trust-proxy", "1"]
    environment:
      PRIVACY_URL: ${PRIVACY_URL:-}
      LEGAL_URL: ${LEGAL_URL:-}
    volumes:
      - hangman-data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    ulimits:
      nofile: 65536

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN in deploy/.env to the name that players will type}
      UPSTREAM: hangman:3000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - hangman-certificates:/data
    restart: unless-stopped
    ulimits:
      nofile: 65536

# Without IPv6 here, Docker gives every IPv6 visitor its own gateway's address, and they share one rate limit.
networks:
  default:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd68:616e:676d::/64

volumes:
  hangman-data:
  hangman-certificates:
