export * from '../generated/index.js';
export * from './helper.js';
