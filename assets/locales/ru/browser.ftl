## What only the browser adapter says.
