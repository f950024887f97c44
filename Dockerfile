# Installs what `npm pack` ships, with the lockfile's versions.
FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack && mkdir /app && tar -xzf argusboard-*.tgz -C /app --strip-components=1 && cp package-lock.json /app/
WORKDIR /app
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN ln -s /app/bin/argusboard.js /usr/local/bin/argusboard && install -d -o node -g node -m 700 /data
# The image's `node` user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 ARGUS_DATA_DIR=/data
EXPOSE 3000
ENTRYPOINT ["argusboard"]
CMD ["start"]
