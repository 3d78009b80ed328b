export const videoTypes = ['video/mp4', 'video/webm'];
