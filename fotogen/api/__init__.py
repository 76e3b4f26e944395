"""Every job, in memory. The front ends call nothing else, and `fotogen` exports the public part."""
