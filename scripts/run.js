// Every npm script enters here. The tasks are loaded after the check, as an old Node cannot parse them.
import '../bin/check-node.js';

import('./tasks.js');
