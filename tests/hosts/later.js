// Loaded before a host's program, this sets its clock HOURS ahead.
import process from 'node:process';

const { now } = Date;
Date.now = () => now() + Number(process.env.HOURS ?? 0) * 3_600_000;
