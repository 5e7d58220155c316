# Build from the repository's root: docker build -t banca -f infra/Dockerfile .
FROM node:26-slim AS build
WORKDIR /src
COPY . .
# The image holds the same package that a user installs with npm.
RUN npm pack && npm install --global --prefix /opt/banca --ignore-scripts ./banca-*.tgz

FROM node:26-slim
COPY --from=build /opt/banca /opt/banca
ENV PATH=/opt/banca/bin:$PATH NODE_ENV=production MALLOC_ARENA_MAX=2
USER node
WORKDIR /home/node
EXPOSE 8080
ENTRYPOINT ["banca"]
CMD ["--help"]
