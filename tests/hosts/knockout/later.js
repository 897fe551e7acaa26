// Loaded before the knockout, this sets its clock HOURS ahead.
import process from 'node:process';

const { now } = Date;
Date.now = () => now() + Number(process.env.HOURS) * 3_600_000;
