// Only a stored copy of the first release's notebook page loads this. A reload brings today's.
if (performance.getEntriesByType("navigation")[0].type !== "reload") location.reload();
