/** Azure's guidance, as rules. */
@NullMarked
package feedline.cloud.azure.rules;

import org.jspecify.annotations.NullMarked;
