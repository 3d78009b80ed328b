import type { SampleCourse } from './SampleCourse';

export const containers: SampleCourse = {
  id: 'containers',
  title: 'Ship a service in a container',
  description: 'Package a small Node.js server as an image that builds fast, runs safely and stops cleanly.',
  category: 'cloud',
  length: 120,
  steps: [
    [
      'Images and containers',
      'An image is a read-only file system with a command to run. A container is that command running in isolation, on the host’s kernel.\n\nYou need Docker, and a `server.js` that answers on port 3000.',
    ],
    [
      'Write a Dockerfile',
      'A Dockerfile starts from a base image and adds to it. Name a version, so that a new major release cannot arrive unasked.',
      'FROM node:22-slim\nWORKDIR /app\nCOPY . .\nRUN npm ci --omit=dev\nCMD ["node", "server.js"]',
    ],
    [
      'Build and run',
      '`-p` maps a port of the host to one of the container. Inside, the server must listen on `0.0.0.0`, since the container’s loopback is its own.',
      'docker build -t shop .\ndocker run --rm -p 127.0.0.1:8080:3000 shop',
    ],
    [
      'Leave files out',
      '`COPY . .` takes everything in the folder. List what should stay behind in `.dockerignore`.',
      'node_modules\n.git\n.env',
    ],
    [
      'Use the cache',
      'A changed step reruns all the steps after it. Copy the package files first, and editing your code no longer reinstalls its dependencies.',
      'COPY package.json package-lock.json ./\nRUN npm ci --omit=dev\nCOPY . .',
    ],
    [
      'Build in stages',
      'Only the last stage becomes the image, so compilers can stay in an earlier one. Copy across just what runs.',
      'FROM node:22 AS build\nWORKDIR /app\nCOPY . .\nRUN npm ci && npm run build\n\nFROM node:22-slim\nCOPY --from=build /app/dist /app',
    ],
    [
      'Drop root',
      'A container runs as root unless told otherwise. The official Node.js images have a user called `node`: switch to it before the command.',
      'USER node',
    ],
    [
      'Configure from outside',
      'Run one image everywhere, and pass settings when it starts. Never build a secret into an image: deleting it in a later step leaves it in the earlier layer.',
      'docker run --env-file production.env shop',
    ],
    [
      'Keep data in a volume',
      'What a container writes to its own file system goes when the container is removed. A volume outlives it.',
      'docker run -v shop-data:/data shop',
    ],
    [
      'Stop cleanly',
      '`docker stop` sends SIGTERM, and by default kills the process ten seconds later. Use that time to finish the open requests.',
      "process.on('SIGTERM', () => server.close());",
    ],
    [
      'Publish',
      'Tag each release with a version and push it to a registry. Rolling back is then running the tag before.\n\nLog to standard output, where the platform collects it.',
      'docker tag shop registry.example.com/shop:1.0.0\ndocker push registry.example.com/shop:1.0.0',
    ],
  ],
};
