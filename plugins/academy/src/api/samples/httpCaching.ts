import type { SampleCourse } from './SampleCourse';

export const httpCaching: SampleCourse = {
  id: 'http-caching',
  title: 'HTTP caching, from browser to CDN',
  description: 'Choose the headers that make a site fast without ever showing one user another’s page.',
  category: 'cloud',
  length: 30,
  steps: [
    [
      'Two kinds of cache',
      'A browser’s cache is private to one user. A CDN or a proxy is shared by many. The `Cache-Control` header of a response instructs both.\n\nOpen your browser’s network panel and keep it beside you.',
    ],
    [
      'Freshness',
      '`max-age` is how many seconds a response may be reused without asking the server. After that it is stale.',
      'Cache-Control: max-age=3600',
    ],
    [
      'Validation',
      'An `ETag` names one version of a response. A cache sends it back in `If-None-Match`, and the server answers 304, with no body, if it still holds.',
      'ETag: "v42"\n\nIf-None-Match: "v42"',
    ],
    [
      'No-cache still stores',
      '`no-cache` lets a cache keep the response, but it must validate before each use. `no-store` is the one that forbids keeping it.',
    ],
    [
      'Personal responses',
      '`private` keeps a response out of shared caches. Set it on whatever depends on who is signed in: a cookie alone does not prevent sharing.',
      'Cache-Control: private, no-cache',
    ],
    [
      'Fingerprint your files',
      'Put a hash of its content in a file’s name, as in `app.3f9c1a.js`. A new version then has a new address, and the old one can be kept for a year.',
      'Cache-Control: max-age=31536000, immutable',
    ],
    [
      'Keep the page current',
      'The HTML names those files, so serve it with `no-cache`.\n\nKeep the last release’s files for a while, since open tabs will still ask for them.',
    ],
    [
      'A lifetime for the CDN',
      '`s-maxage` overrides `max-age` in shared caches only. You can purge your CDN, but not your visitors’ browsers, so give them the shorter time.',
      'Cache-Control: max-age=60, s-maxage=86400',
    ],
    [
      'Vary',
      'If a request header changes the response, name it in `Vary`, and caches keep a copy for each value. Avoid headers with many values, such as `User-Agent`.',
      'Vary: Accept-Encoding, Accept-Language',
    ],
    [
      'Refresh in the background',
      '`stale-while-revalidate` lets a cache answer with a stale copy while it fetches a new one. This response can be up to six minutes old.',
      'Cache-Control: max-age=60, stale-while-revalidate=300',
    ],
    [
      'Check your site',
      'Ask for a file twice. An `Age` header shows that a cache answered, and how many seconds old its copy is.\n\nWithout an explicit lifetime, caches may guess one, so set `Cache-Control` on everything.',
      'curl -I https://example.com/app.3f9c1a.js',
    ],
  ],
};
