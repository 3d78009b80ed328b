import { createHash, X509Certificate } from 'node:crypto';
import { generate } from 'selfsigned';

/** Browsers speak HTTP/2 only over TLS. */
export const certificate = await generate([{ name: 'commonName', value: '127.0.0.1' }], { keyType: 'ec' });

export const publicKeyHash = createHash('sha256')
  .update(new X509Certificate(certificate.cert).publicKey.export({ type: 'spki', format: 'der' }))
  .digest('base64');
